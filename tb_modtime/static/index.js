var x,Ge,go,$,ve,ie,Qe,oe,Xe,ke,we,bo,Y=Symbol.for("pv"),ae={},le=[],yo=/^m(i|n|o|s|text|space)$/,Ye=Array.isArray,Je=le.slice,j=Object.assign;function z(t){t&&t.parentNode&&t.remove()}function re(t,e,o,r,n){var s={type:t,props:e,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Y,__v:n||++Ge,__i:-1,__u:0};return!n&&x.vnode&&x.vnode(s),s}function T(t){return t.children}function ne(t,e){this.props=t,this.context=e,this.__g=0}function q(t,e){if(e!=null){for(var o;e<t.__k.length;e++)if((o=t.__k[e])&&o.__e)return o.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&q(t.__,t.__i+1)}function We(t){(8&t.__g||(t.__g|=8,$.push(t),ie++))&&ve==x.debounceRendering||((ve=x.debounceRendering)||queueMicrotask)(Ze)}function Ze(){try{for(var t,e,o,r,n,s,i,l=1;$.length;)if(x.__k&&x.__k(),$.length>l&&$.sort(Qe),t=$.shift(),l=$.length,t&&8&t.__g&&(n=t.__P)&&(r=(e=t.__v).__e,s=[],i=[],(o=j({constructor:Y},e)).__v=e.__v+1,x.vnode&&x.vnode(o),Ce(n,o,e,t.__n,n.namespaceURI,32&e.__u?[r]:null,s,r||q(e),32&e.__u,i),o.__v=e.__v,o.__.__k[o.__i]=o,rt(s,o,i),e.__=e.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(p){return p&&(o.__e=p.__e)})}finally{(ie=$.length)&&(ve||queueMicrotask)(Ze)}}function et(t,e,o,r,n,s,i,l,p,d,u){var _,h,c,b,m,g,f,y=r.__k||le;for(Ye(e)||(e=[e]),p=xo(o,e,y,p,g=e.length),_=0;_<g;_++)(c=o.__k[_])!=null&&(h=~c.__i&&y[c.__i]||ae,c.__i=_,f=Ce(t,c,h,n,s,i,l,p,d,u),b=c.__e,(h.ref!=c.ref||8&h.__u)&&(h.ref&&Se(h.ref,null,c,h),c.ref&&u.push(c.ref,c.__c||b,c)),m=m||b,!(4&c.__u)||c.__v&&p&&p==h.__e&&typeof c.type=="function"?typeof c.type=="function"&&f!==void 0?p=f:b&&(p=b.nextSibling):p=tt(c,p,t,!h.__v),h.__&&(h.__=h.__e=null),c.__u&=-21);return o.__e=m,p}function xo(t,e,o,r,n){var s,i,l,p,d,u,_,h,c,b=o.length,m=b,g=0,f=0,y=t.__k=Array(n);for(s=0;s<n;s++)(i=e[s])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=y[s]=re(null,i):Ye(i)?i=y[s]=re(T,{children:i}):i.constructor===Y&&i.__b?i=y[s]=re(i.type,i.props,i.key,i.ref,i.__v):y[s]=i,p=s+g,i.__=t,i.__b=t.__b+1,l=null,~(d=i.__i=vo(i,o,p,m))&&(m--,(l=o[d])&&(l.__u|=2)),l&&l.__v?(i.__u|=16,d==p-1?g--:d==p+1?g++:d!=p&&(d>p?g--:g++,f=1)):(~d||(n>b?g--:n<b&&g++),typeof i.type!="function"&&(i.__u|=4))):y[s]=null;if(f){for(u=[],_=[],s=0;s<n;s++)if((i=y[s])&&16&i.__u){for(g=0,h=u.length;g<h;)u[c=g+h>>1]<i.__i?g=c+1:h=c;u[g]=i.__i,_[s]=g+1}for(g=u.length;s--;)_[s]&&(_[s]==g?g--:y[s].__u|=4)}if(m)for(s=0;s<b;s++)!(l=o[s])||2&l.__u||(l.__e==r&&(r=q(l)),Te(l,l));return r}function tt(t,e,o,r){var n,s,i,l,p;if(typeof t.type=="function"){if(t.props.__P)return e;if(n=t.__k)for(s=0;s<n.length;s++)(i=n[s])&&(i.__=t,e=tt(i,e,o,!1));return e}for(e&&!e.parentNode&&(e=q(t))&&!e.parentNode&&(e=null),l=t.__e,p=e;p&&p.nodeType==8;)p=p.nextSibling;for(l!=p&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,e):o.insertBefore(l,e||null)),e=l;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function vo(t,e,o,r){var n,s=t.key,i=t.type,l=e[o],p=l&&!(2&l.__u);if(l===null&&s==null||p&&s==l.key&&i==l.type)return o;if(r>(p?1:0)){for(n=o-1;n>=0;n--)if((l=e[n])&&!(2&l.__u)&&s==l.key&&i==l.type)return n;for(n=o+1;n<e.length;n++)if((l=e[n])&&!(2&l.__u)&&s==l.key&&i==l.type)return n}return-1}function Ke(t,e,o){o==null&&(o=""),e[0]=="-"?t.setProperty(e,o):t[e]=o}function te(t,e,o,r,n){var s,i;if(e=="style")if(typeof o=="string")t.style.cssText=o;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)o&&e in o||Ke(t.style,e);if(o)for(e in o)r&&o[e]===r[e]||Ke(t.style,e,o[e])}else if(e[0]=="o"&&e[1]=="n")typeof o!="function"&&(o=null),(t.__e||(t.__e={}))[e]=o,o&&typeof r=="function"||(i=we[e]||(we[e]=wo(e)),(t.__a||(t.__a={}))[e]=ke,s=e!=(e=e.replace(Xe,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),o?t.addEventListener(e,i,s):t.removeEventListener(e,i,s));else{if(n=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&o==1?"":o)}}function wo(t){return function(e){var o=this.__e;if(o){if(o=o[t],e[oe]==null)e[oe]=ke++;else if(e[oe]<this.__a[t])return;return o(x.event?x.event(e):e)}}}function Ce(t,e,o,r,n,s,i,l,p,d){var u,_,h,c,b,m,g,f,y,w,v,xe,Ve,ze,B,je,O,V,L=e.type;if(e.constructor!==Y)return null;128&o.__u&&(p=32&o.__u,u=o.__c.__z)&&(e.__u|=p,_=s=[],u.nodeType==8?l=se(u,s):s.push(u),l=s[0]||l),(u=x.__b)&&u(e);e:if(typeof L=="function"){h=i.length;try{if(f=e.props,y=(u=L.prototype)&&u.render,w=(u=L.contextType)&&r[u.__c],v=u?w?w.props.value:u.__:r,(c=o.__c)?(e.__c=c,2&c.__g&&(c.__g|=1)):(y?e.__c=c=new L(f,v):(e.__c=c=new ne(f,v),c.constructor=L,c.render=Co),w&&w.sub(c),c.state||(c.state={}),c.__n=r,c.__g|=8,c.__h=[],c.__k=[]),y&&(c.__s||(c.__s=c.state),L.getDerivedStateFromProps&&(c.__s==c.state&&(c.__s=j({},c.__s)),j(c.__s,L.getDerivedStateFromProps(f,c.__s)))),b=c.props,m=c.state,c.__v=e,o.__c){if(f!==b&&y&&!L.getDerivedStateFromProps&&c.componentWillReceiveProps&&c.componentWillReceiveProps(f,v),e.__v==o.__v&&!(8&c.__g)||!(4&c.__g)&&c.shouldComponentUpdate&&c.shouldComponentUpdate(f,c.__s,v)===!1){e.__v!=o.__v&&(c.props=f,c.state=c.__s,c.__g&=-9),e.__e=o.__e,e.__k=o.__k,e.__k.some(function(R){R&&(R.__=e)}),le.push.apply(c.__h,c.__k),c.__k=[],c.__h.length&&i.push(c),l=q(o);break e}c.componentWillUpdate&&c.componentWillUpdate(f,c.__s,v),y&&c.componentDidUpdate&&c.__h.push(function(){c.componentDidUpdate(b,m,g)})}else y&&!L.getDerivedStateFromProps&&c.componentWillMount&&c.componentWillMount(),y&&c.componentDidMount&&c.__h.push(c.componentDidMount);c.context=v,c.props=f,c.__P=t,c.__g&=-5,xe=x.__r,Ve=y?1:25;do c.__g&=-9,xe&&xe(e),u=c.render(c.props,c.state=c.__s,c.context);while(8&c.__g&&--Ve);y&&(le.push.apply(c.__h,c.__k),c.__k=[]),c.state=c.__s,c.getChildContext&&(r=j({},r,c.getChildContext())),y&&o.__c&&c.getSnapshotBeforeUpdate&&(g=c.getSnapshotBeforeUpdate(b,m)),ze=u&&u.type===T&&u.key==null?u.props.children:u,f.__P&&(u=l,n=(t=f.__P).namespaceURI,p=s=null,o.props&&o.props.__P!=t&&(o.__k.some(function(R){R&&Te(R,R)}),o.__k=null),l=o.__k&&q(o,0)),l=et(t,ze,e,o,r,n,s,i,l,p,d),f.__P&&(e.__e=null,l=u),e.__u&=-161,_&&_.some(z),c.__h.length&&i.push(c),1&c.__g&&(c.__g&=-4)}catch(R){if(i.length=h,e.__v=null,p||s)if(R&&R.then){if(e.__u|=128|p,s){for(~(O=s.indexOf(l||void 0))||(O=s.length);(V=s[O-1])&&V.nodeType==8;)O--;for(;O<s.length;O++)if(V=s[O])if(s[O]=null,B){if(V==je)break}else{if(V.nodeType!=8)break;V.data.startsWith("$s")&&(je=se(B=V))}}if(!B){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;B=l}(u=se(B=e.__c.__z||(e.__c.__z=B)))?(e.__e=B,l=u):e.__e=l,l=l&&l.nextSibling}else s&&s.some(z);else e.__e=o.__e;e.__k||(e.__k=o.__k||[]),e.__k.some(function(qe){qe&&(qe.__=e)}),R&&R.then||ot(e),(u=o.__c)&&u.__v!=e&&((e.__c=u).__v=e),x.__e(R,e,o)}}else l=e.__e=ko(o.__e,e,o,r,n,s,i,p,d,t);return(u=x.diffed)&&u(e),l}function se(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var o=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))o++;else if(t.data.startsWith("/$s")&&!--o)return t}e&&e.push(t)}}function ot(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(ot))}function rt(t,e,o){for(var r=0;r<o.length;)Se(o[r++],o[r++],o[r++]);x.__c&&x.__c(e,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(s){s.call(n)})}catch(s){x.__e(s,n.__v)}})}function ko(t,e,o,r,n,s,i,l,p,d){var u,_,h,c,b,m,g,f,y=o.props||ae,w=e.props,v=e.type;if(v=="svg"?n="http://www.w3.org/2000/svg":v=="math"?n="http://www.w3.org/1998/Math/MathML":n||(n="http://www.w3.org/1999/xhtml"),s){for(u=0;u<s.length;u++)if((b=s[u])&&(v?b.localName==v:b.nodeType==3)){t=b,s[u]=null;break}}if(!t){if(f=d.ownerDocument||document,!v)return f.createTextNode(w);t=f.createElementNS(n,v,w.is?w:d),l&&(x.__m&&x.__m(e,s),l=!1),s=null}if(v){if(d=v=="template"&&t.content||t,s=v=="textarea"&&w.defaultValue!=null?null:s&&Je.call(d.childNodes),!l&&s)for(y={},u=0;u<t.attributes.length;u++)y[(b=t.attributes[u]).name]=b.value;for(u in y)b=y[u],u=="dangerouslySetInnerHTML"?h=b:u=="children"||u in w||u=="value"&&"defaultValue"in w||u=="checked"&&"defaultChecked"in w||te(t,u,null,b,n);for(u in w)b=w[u],u=="children"?c=b:u=="dangerouslySetInnerHTML"?_=b:u=="value"?m=b:u=="checked"?g=b:l&&typeof b!="function"||y[u]===b||te(t,u,b,y[u],n);_?(l||h&&(_.__html==h.__html||_.__html==t.innerHTML)||(t.innerHTML=_.__html),e.__k=[]):(h&&(t.textContent=""),(v=="foreignObject"||n=="http://www.w3.org/1998/Math/MathML"&&yo.test(v))&&(n="http://www.w3.org/1999/xhtml"),et(d,c,e,o,r,n,s,i,s?s[0]:o.__k&&q(o,0),l,p),s&&s.some(z)),l&&v!="textarea"||(u="value",v=="progress"&&m==null?t.removeAttribute(u):m==null||m===t[u]&&(v!="progress"||m)||te(t,u,m,y[u],n),u="checked",g!=null&&g!=t[u]&&te(t,u,g,y[u],n))}else y===w||l&&t.data==w||(t.data=w);return t}function Se(t,e,o,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(n){x.__e(n,o)}}function Te(t,e,o){var r,n,s,i;if(x.unmount&&x.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||Se(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){x.__e(l,e)}r.__P=r.__n=null}if(r=t.__k)for(i=0;i<r.length;i++)r[i]&&Te(r[i],e,typeof t.type!="function"||o&&!t.props.__P);o||((r=t.__c)&&(r=r.__z)&&(n=se(r,s=[]))&&(r==t.__e&&s.some(z),z(n),z(r)),z(t.__e)),t.__e=t.__c=t.__=null}function Co(t,e,o){return this.constructor(t,o)}function nt(t,e){var o,r,n,s;x.__&&x.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(o=t&&32&t.__u)?null:e.__k,e.__k=re(T,{children:[t]}),n=[],s=[],Ce(e,e.__k,r||ae,ae,e.namespaceURI,r?null:e.firstChild?Je.call(e.childNodes):null,n,r?r.__e:e.firstChild,o,s),rt(n,e.__k,s),e.__k.props.children=null}x={__e:function(t,e,o,r){for(var n,s,i;e=e.__;)if((n=e.__c)&&(e=n.__v)&&!(1&n.__g)){n.__g|=4;try{if((i=(s=n.constructor)&&s.getDerivedStateFromError)&&n.setState(s.getDerivedStateFromError(t)),n.componentDidCatch&&(n.componentDidCatch(t,r||{}),i=1),i&&8&n.__g)return void(n.__g|=2)}catch(l){t=l}}throw ie=0,t}},Ge=0,go=function(t){return t!=null&&t.constructor===Y},ne.prototype.setState=function(t,e){var o=this.__s;o&&o!=this.state||(o=this.__s=j({},this.state)),typeof t=="function"&&(t=t(j({},o),this.props)),t&&(j(o,t),this.__v&&(e&&this.__k.push(e),We(this)))},ne.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),We(this))},ne.prototype.render=T,$=[],ie=0,Qe=function(t,e){return t.__v.__b-e.__v.__b},oe=Symbol(),Xe=/(PointerCapture)$|Capture$/i,ke=0,we={},bo=0;var dt,N,st,Ne=Object.is,Z=0,ft=[],ce=[],k=x,it=k.__r,at=k.diffed,lt=k.__c,ct=k.unmount;function ue(t){var e=dt++;k.__h&&k.__h(N,e,Z||t),Z=0;var o=N.__H||(N.__H={__:[],__h:[]});return o.__[e]||(o.__[e]={})}function U(t){return Z=1,So(_t,t)}function So(t,e,o){var r,n=ue(2);return n.t=t,n.__c||(n.__=[o?o(e):_t(void 0,e),function(s){var i=(n.__N||n.__)[0],l=n.t(i,s);Ne(i,l)||(n.__N=[l,n.__[1]],n.__c.setState({}))}],n.__c=N,N.__f||(N.__f=!0,N.shouldComponentUpdate=(r=N.shouldComponentUpdate,function(s,i,l){var p=this.__H;if(!p)return!0;var d=!1,u=this.props!=s;if(p.__.some(function(h){h.__N&&(d=!0,Ne(h.__[0],h.__N[0])||(u=!0))}),r){var _=r.call(this,s,i,l);return d?_||u:_}return!d||u}))),n.__}function P(t,e){var o=ue(3);!k.__s&&Me(o.__H,e)&&(o.__P=!0,o.__=t,o.u=e,N.__H.__h.push(o))}function pe(t,e){var o=ue(4);!k.__s&&Me(o.__H,e)&&(o.__P=!1,o.__=t,o.u=e,N.__h.push(o))}function Q(t){return Z=5,F(function(){return{current:t}},[])}function F(t,e){var o=ue(7);return Me(o.__H,e)&&(o.__=t(),o.__H=e),o.__}function Re(t,e){return Z=8,F(function(){return t},e)}function mt(t){for(var e,o=[],r=function(){try{J(e)}catch(n){t?k.__e(n,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw n},o.push(e))}};e=ce.shift();)r();ce=o}function To(){var t;do for(mt(1);t=ft.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(J),e.__h.some(Ee),e.__h=[]}catch(o){e.__h=[],k.__e(o,t.__v)}}while(ce.length)}k.__k=mt,k.__r=function(t){it&&it(t);var e=t.__c,o=e.__H;o&&(N==e?e.__h=[]:(o.__h.some(J),o.__h.some(Ee)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),N=e,dt=0},k.diffed=function(t){at&&at(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&pt(ft.push(e)),e.__H.__.some(function(o){o.u&&(o.__H=o.u)})),N=null},k.__c=function(t,e){e.some(function(o){try{o.__h.some(J),o.__h=o.__h.filter(function(r){return!r.__||Ee(r)})}catch(r){o.__h=[function(){throw r}]}}),lt&&lt(t,e)},k.unmount=function(t){ct&&ct(t);var e,o,r=t.__c;r&&r.__H&&(r.__H.__.some(function(n){try{if(n.__P&&n.__c){if(o===void 0){for(o=t.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}n.__P=o,pt(ce.push(n))}else J(n)}catch(s){e=s}}),r.__H=void 0,e&&k.__e(e,r.__v))};var ut=typeof requestAnimationFrame=="function";function No(t){var e=function(){clearTimeout(o),ut&&cancelAnimationFrame(r),setTimeout(t)},o=setTimeout(e,35),r=ut&&requestAnimationFrame(e)}function pt(t){t!=1&&st==k.requestAnimationFrame||((st=k.requestAnimationFrame)||No)(To)}function J(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function Ee(t){t.__c=t.__()}function Me(t,e){return!t||t.length!=e.length||e.some(function(o,r){return!Ne(o,t[r])})}function _t(t,e){return typeof e=="function"?e(t):e}var E=["forward","backward","recompute","communication"];var W=[...E,"total","self","calls","parameters"],Fe="outside:",ht=Object.fromEntries(W.map(t=>[t,null]));function gt(t,e){let o=[],r=new Map;for(let n of t.modules){let s={key:n.path,kind:"module",label:n.name,path:n.path,className:n.class,figures:Eo(n,e,t.step_count),reasons:n.reasons,children:[]};r.set(n.path,s),(r.get(n.parent)?.children??o).push(s)}return o}function bt(t,e){let o=(n,s,i,l=[])=>({key:Fe+n,kind:"outside",label:s,path:s,className:null,figures:{...ht,total:i},reasons:{},children:l}),r=t.outside.map(n=>o(n.name,n.name,(n[`${e}_us`]??0)/t.step_count)).filter(n=>n.figures.total);return o("","Outside modules",H(r).total??0,r)}function de(t,e){return(t.total[`${e}_us`]??0)/t.step_count}function H(t){let e={...ht};for(let o of W)e[o]=Pe(t.map(r=>r.figures[o]));return e}function fe(t){let e=E.filter(r=>t.every(n=>n.reasons[r])),o=t.find(r=>!r.reasons.forward)??t[0];return Object.fromEntries(e.map(r=>[r,o?.reasons[r]]))}function K(t,e){for(let o of t)e(o)!==!1&&K(o.children,e)}function X(t,e){for(let o of t){if(o.key===e)return[o];let r=X(o.children,e);if(r.length)return[o,...r]}return[]}function Eo(t,e,o){let r=s=>s===null?null:s/o,n=s=>r(t[s][`${e}_us`]);return{forward:n("forward"),backward:n("backward"),recompute:n("recompute"),communication:n("communication"),total:Pe(E.map(n)),self:r(Pe(E.map(s=>t[s][`${e}_self_us`]))),calls:r(t.calls),parameters:t.parameters}}function Pe(t){let e=null;for(let o of t)o!==null&&(e=(e??0)+o);return e}var yt="",xt={rows:new Map,subtrees:new Map};function me(t,e,o){let r=new Map(t.rows);for(let n of e)r.set(n.key,o);return{...t,rows:r}}function vt(t,e,o){let[r,n]=[new Map(t.rows),new Map(t.subtrees)];return K([e],s=>{r.delete(s.key),n.delete(s.key)}),{rows:r,subtrees:n.set(e.key,o)}}function wt(t){return{rows:new Map,subtrees:new Map([[yt,t]])}}function Le(t){let e=r=>r.figures.total??0;if(!t.length)return[];let o=t.reduce((r,n)=>e(n)>e(r)?n:r);return[o.key,...e(o)?Le(o.children):[]]}function kt(t,e,o){let r=[],n=(s,i,l)=>s.forEach((p,d)=>{let u=e.subtrees.get(p.key)??l,_=e.rows.get(p.key)??u??o.has(p.key),h={node:p,level:(i?.level??0)+1,position:d+1,siblings:s.length,isOpen:_&&p.children.length>0,parent:i};r.push(h),h.isOpen&&n(p.children,h,u)});return n(t,void 0,e.subtrees.get(yt)),r}function Ue({rows:t,subtrees:e}){let o=(r,n,s)=>[...r].map(([i,l])=>`${l?n:s}:${i.replace(/[%,]/g,encodeURIComponent)}`);return[...o(e,"O","C"),...o(t,"o","c")].join(",")}function Ae(t){let[e,o]=[new Map,new Map];for(let r of t.split(",").filter(n=>/^[oc]:/i.test(n))){let n=r.slice(2).replace(/%25|%2C/g,decodeURIComponent);(/^[oc]/.test(r)?e:o).set(n,/^o/i.test(r))}return{rows:e,subtrees:o}}var Oe="p.modtime.";function $e(t){let e=new URLSearchParams(t.replace(/^#/,"")),o=n=>e.get(Oe+n)??"",r=W.find(n=>n===o("sort"));return{recording:o("recording"),steps:o("steps"),clock:["host","device"].find(n=>n===o("clock"))??null,sort:r?{by:r,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",fold:o("fold")==="1",expansion:Ae(o("open")),searchExpansion:Ae(o("searchOpen")),selected:o("selected")}}function Ct(t,e){let o={recording:e.recording,steps:e.steps,clock:e.clock,sort:e.sort?.by,order:e.sort?.ascending&&"ascending",search:e.search,focus:e.focus,group:e.byClass&&"class",fold:e.fold&&"1",open:Ue(e.expansion),searchOpen:Ue(e.searchExpansion),selected:e.selected},r=(t.slice(1)||"modtime").split("&").filter(s=>!s.startsWith(Oe)),n=Object.entries(o).flatMap(([s,i])=>i?[new URLSearchParams({[Oe+s]:i}).toString().replaceAll("+","%20")]:[]);return`#${[...r,...n].join("&")}`}var Ro=300,St=-1/0;function Tt(){let{body:t}=parent.document,e=()=>{document.documentElement.classList.toggle("dark",t.classList.contains("dark-mode"))};new MutationObserver(e).observe(t,{attributeFilter:["class"]}),e()}function Nt(){let[t,e]=U(0),o=Re(()=>e(r=>r+1),[]);return P(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[t,o]}function Et(){let[t,e]=U(()=>$e(parent.location.hash));return P(()=>{let o=()=>He()&&e($e(parent.location.hash));return parent.addEventListener("hashchange",o),()=>parent.removeEventListener("hashchange",o)},[]),P(()=>{let r=setTimeout(()=>{if(!He())return;let{history:n,location:s}=parent,i=Ct(s.hash,t);n.replaceState(n.state,"",s.pathname+s.search+i),St=performance.now()},St+Ro-performance.now());return()=>clearTimeout(r)},[t]),[t,Re(o=>e(r=>({...r,...o})),[])]}function He(){return/^#?(modtime)?(&|$)/.test(parent.location.hash)}function Rt(t){P(()=>{let e=o=>{o.target===parent.document.body&&He()&&t(o)};return window.addEventListener("keydown",t),parent!==window&&parent.addEventListener("keydown",e),()=>{window.removeEventListener("keydown",t),parent.removeEventListener("keydown",e)}},[t])}var Mt=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --outside: #a3abb7;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --outside: #858b94;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.outside,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var Pt=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
.button:hover:enabled {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
}
.link:hover {
  text-decoration: underline;
}
.divider {
  height: 18px;
  margin: 0 6px;
  border-left: 1px solid var(--line);
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}
#step-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  accent-color: var(--accent);
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 100px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}
`;var Ft=`.grid {
  --time-width: minmax(116px, 0.3fr);
  --forward-width: var(--time-width);
  --backward-width: var(--time-width);
  --recompute-width: var(--time-width);
  --communication-width: var(--time-width);
  --total-width: 84px;
  --self-width: var(--time-width);
  --share-width: minmax(120px, 0.42fr);
  --calls-width: 56px;
  --parameters-width: 76px;
  --indent: 16px;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: minmax(240px, 1fr) var(--columns);
  padding: 0 12px;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] {
  box-shadow: inset 3px 0 var(--accent);
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 1;
  background: var(--background);
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 2;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  padding-right: 16px;
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.reason,
.never-ran {
  color: var(--muted);
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell.parameters .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(to right, transparent 12px, var(--line) 0 13px, transparent 0) 0 0 /
    var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
[aria-expanded] .label {
  font-weight: 500;
}
.class-name {
  flex-shrink: 1000;
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count {
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
[role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.name [role="tooltip"],
.share [role="tooltip"] {
  right: auto;
  left: 0;
}
button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}
`;var Lt=`.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.top-bar {
  gap: 8px 20px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.warning {
  color: var(--danger);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(280px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 14px 20px 6px;
}
.step-summary h1 {
  font-size: 26px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 16px;
}
.step-summary small {
  display: block;
  color: var(--muted);
  font-size: 13px;
  font-weight: 400;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 12px;
  margin-top: 8px;
  border-radius: 4px;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.legend li::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.notes {
  gap: 2px 24px;
  padding-block: 6px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice h1 {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice .button {
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  text-align: center;
  animation: appear 0s 250ms backwards;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
`;function Ut(t){return Ot("recordings",{},t)}function At(t,e,o){return Ot("tree",{recording:t,steps:e},o)}async function Ot(t,e,o){let r=await fetch(`${t}?${new URLSearchParams(e)}`,{signal:o}).catch(()=>{throw new Error("TensorBoard does not answer. Is it still running?")});if(r.ok)return r.json();let n=await r.json().catch(()=>({}));throw new Error(n.error??`TensorBoard answered with status ${r.status}.`)}var Uo=Symbol.for("pv"),Ao=0;function a(t,e,o,r,n,s){e||(e={});var i,l,p=e;if("ref"in p&&typeof t!="function")for(l in p={},e)l=="ref"?i=e[l]:p[l]=e[l];var d={type:t,props:p,key:o,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Uo,__v:--Ao,__i:-1,__u:0};return(n||s)&&(d.__source=n,d.__self=s),x.vnode&&x.vnode(d),d}var Oo={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",close:"M4 4l8 8M12 4l-8 8"};function M({name:t}){return a("svg",{class:`icon icon-${t}`,viewBox:"0 0 16 16","aria-hidden":"true",children:a("path",{d:Oo[t]})})}function C({label:t,icon:e,shortcut:o,isPressed:r,disabled:n,onClick:s}){return a("button",{type:"button",class:"button",title:o&&`${t} (${o})`,"aria-pressed":r,disabled:n,onClick:s,children:[e&&a(M,{name:e}),t]})}var $o=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6}),Ho=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12});function G(t){return t?It(t,$o):{number:"0",unit:""}}function $t(t){return t<1e3?{number:String(t),unit:""}:It(t,Ho)}function Ht(t){return t>0&&t<.01?"<0.01":t.toLocaleString("en",{maximumFractionDigits:2})}function Dt(t,e){let o=e?100*t/e:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function _e(t,e,o=`${e}s`){return`${t.toLocaleString("en")} ${t===1?e:o}`}function De(t){let e=new Set(t),o=t.filter(r=>!e.has(r+1));return t.filter(r=>!e.has(r-1)).map((r,n)=>r===o[n]?r:`${r}-${o[n]}`).join(",")}function S(t){return t.replace(/[\p{Cc}\p{Bidi_Control}]/gu,e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`)}function It(t,e){let[o,r]=e.find(([,s])=>t/s<999.5)??e.at(-1),n=t/r;return{number:n.toFixed(n<9.995?2:n<99.95?1:0),unit:o}}var Do=`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler("./result")):
    model(inputs).sum().backward()`;function he(){return a("div",{class:"notice loading",role:"status",children:"Reading the trace\u2026"})}function ee({title:t,message:e,children:o}){return a("div",{class:"notice",role:"alert",children:[a("h1",{children:t}),a("p",{class:"cause",children:S(e)}),a("div",{children:o})]})}function Bt({folders:t}){return a("div",{class:"notice",children:[a("h1",{children:"No traces yet"}),a("p",{children:["There are none in ",a("code",{children:S(t.join(", "))}),". These three lines record one:"]}),a("pre",{children:Do}),a("p",{children:["Point the handler at that folder, then press TensorBoard's reload button. To see an example first, run ",a("code",{children:"modtime demo"}),"."]})]})}function ge(t,e){let[o,r]=U({isLoading:!0});return P(()=>{let n=new AbortController,{signal:s}=n;return r(({data:i})=>({data:i,isLoading:!0})),t(s).then(i=>s.aborted||r({data:i,isLoading:!1}),i=>s.aborted||r(({data:l})=>({data:l,error:i.message,isLoading:!1}))),()=>n.abort()},e),o}function Vt({clock:t,hasDevice:e,onChoose:o}){return a("div",{class:"switch",role:"group","aria-label":"Clock",children:[a("button",{type:"button","aria-pressed":t==="device",disabled:!e,title:e?"Time of the GPU's kernels, copies and sets (d)":"device time not recorded: add ProfilerActivity.CUDA",onClick:()=>o("device"),children:"Device"}),a("button",{type:"button","aria-pressed":t==="host",title:"Wall time on the CPU (d)",onClick:()=>o("host"),children:"Host"})]})}function zt(t,e,o){let r=new Map,n=s=>2*+(s.worker===e.worker)+ +(s.cycle===e.cycle);for(let s of t){if(o!=="run"&&s.run!==e.run||o==="cycle"&&s.worker!==e.worker)continue;let i=r.get(s[o]);(!i||n(s)>n(i))&&r.set(s[o],s)}return[...r.values()]}var Io=[["run","Run"],["worker","Worker"],["cycle","Cycle"]],Bo=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function jt({all:t,current:e,onChoose:o}){return a(T,{children:Io.map(([r,n])=>{let s=zt(t,e,r);return a("div",{class:"picker",children:[a("label",{for:r,children:n}),a("select",{id:r,value:e.id,onChange:i=>o(s[i.currentTarget.selectedIndex]),children:s.map(i=>a("option",{value:i.id,children:r==="cycle"?`${i.cycle} \xB7 ${Bo.format(i.written_ms)}`:S(i[r])},i.id))})]},r)})})}function qt({all:t,shown:e,onChoose:o}){let[r,n]=U(e);P(()=>n(e),[e]);let s=Q(null),i=d=>{n(d),o(d.length===t.length?"":De(d))},l=d=>{let{left:u,bottom:_}=s.current.getBoundingClientRect();Object.assign(d.style,{left:`${u}px`,top:`${_+4}px`})},p=De(r).replaceAll("-","\u2013").replaceAll(",",", ");return a("div",{class:"picker",children:[a("label",{for:"steps",children:"Steps"}),a("button",{id:"steps",ref:s,type:"button",class:"select",popovertarget:"step-list",children:r.length===t.length&&t.length>1?`All (${p})`:p}),a("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:d=>l(d.currentTarget),children:[a(C,{label:"All steps",onClick:()=>i(t)}),t.map(d=>a("div",{children:[a("label",{children:[a("input",{type:"checkbox",checked:r.includes(d),disabled:r.length===1&&r[0]===d,onChange:()=>i(t.filter(u=>r.includes(u)!==(u===d)))}),"Step ",d]}),a("button",{type:"button",class:"link","aria-label":`Only step ${d}`,onClick:()=>i([d]),children:"Only"})]},d))]})]})}function Wt({model:t}){return t.trail.length?a("nav",{class:"trail","aria-label":"Focus",children:[void 0,...t.trail].map(e=>a("button",{type:"button",class:"link","aria-current":e===t.trail.at(-1)?"location":void 0,onClick:()=>t.focus(e),children:e?S(e.label):"Everything"},e?.key??""))}):null}function A(t,e,o){return{id:t,figure:t==="share"?"total":t,title:e,definition:o}}var Ie=[A("forward","Forward","Time inside the module's forward calls, children included."),A("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),A("recompute","Recompute","Forward calls that checkpointing ran again during backward."),A("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),A("total","Total","Forward, backward, recompute and communication together."),A("self","Self","The part of the total that belongs to none of the module's children."),A("share","Share of step","The total as a share of the whole step, coloured by phase."),A("calls","Calls","Forward calls per step. Recomputation does not count."),A("parameters","Params","Parameters, children included. Tied ones count once.")];function Kt(t){return Ie.filter(({id:e})=>e==="recompute"||e==="communication"?!!t[e]:e==="share"||e==="total"||t[e]!==null)}var Vo=[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the row's subtree"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["r"],"Fold repeated blocks"],[["d"],"Switch between device and host"],[["x"],"Export CSV"],[["?"],"Show this help"]];function Gt({dialog:t}){return a("dialog",{ref:t,"aria-label":"Help",closedby:"any",children:[a("form",{method:"dialog",children:a("button",{class:"button","aria-label":"Close",children:a(M,{name:"close"})})}),a("section",{children:[a("h2",{children:"Keys"}),a("dl",{children:Vo.map(([e,o])=>a("div",{children:[a("dt",{children:e.map(r=>a("kbd",{children:r},r))}),a("dd",{children:o})]},o))})]}),a("section",{children:[a("h2",{children:"Columns"}),a("p",{children:"Each is a mean per step. Device time is the summed duration of kernels, copies and sets. Host time is wall time on the CPU."}),a("dl",{children:Ie.map(({title:e,definition:o})=>a("div",{children:[a("dt",{children:e}),a("dd",{children:o})]},e))})]})]})}function Qt({notes:t}){return t.length?a("ul",{class:"notes","aria-label":"Notes",children:t.map(e=>a("li",{children:[a(M,{name:"info"}),S(e.message)]},e.code))}):null}function Xt({model:t}){let e=t.selected;if(!e)return a("div",{class:"selection-bar hint",children:"Select a row, or move with the arrow keys."});let o=!e.node.children.length;return a("div",{class:"selection-bar",children:[a("code",{children:S(e.node.path)}),a(C,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:o,onClick:()=>t.setSubtreeOpen(e,!0)}),a(C,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:o,onClick:()=>t.setSubtreeOpen(e,!1)}),a(C,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!t.canFocus(e.node),onClick:()=>t.focus(e.node)})]})}function be({figures:t,outsideUs:e,wholeUs:o}){let r={...t,outside:e};return a("span",{class:"phase-bar","aria-hidden":"true",children:[...E,"outside"].map(n=>r[n]?a("span",{class:n,style:{width:`${100*r[n]/o}%`}},n):null)})}function D({amount:t}){return a("span",{class:t.number==="0"?"quantity zero":"quantity",children:[t.number," ",a("span",{class:"unit",children:t.unit})]})}function Yt({reply:{tree:t,environment:e},clock:o,modules:r,outsideUs:n}){let s=de(t,o),i=!t.notes.some(d=>d.code==="no_steps"),l=[t.step_count>1&&`mean of ${_e(t.step_count,"step")}`,o==="device"&&S(e.devices[0]??"")],p={...r,outside:n};return a("section",{class:"step-summary","aria-label":"The step",children:[a("h1",{children:[a(D,{amount:G(s)}),a("small",{children:[`${o} time ${i?"per step":"in all"}`,...l].filter(Boolean).join(" \xB7 ")})]}),a("div",{children:[a(be,{figures:r,outsideUs:n,wholeUs:s}),a("ul",{class:"legend",children:[...E,"outside"].map(d=>p[d]?a("li",{class:d,children:[d==="outside"?"outside modules":d," ",a(D,{amount:G(p[d])})]},d):null)})]})]})}function Jt({model:t,view:e,update:o,searchBox:r,onLeaveSearch:n,onExport:s,onHelp:i}){let l=p=>{["Escape","Enter","ArrowDown"].includes(p.key)&&(p.preventDefault(),p.key==="Escape"&&t.search(""),n())};return a("div",{class:"toolbar",children:[a("div",{class:"search",children:[a(M,{name:"search"}),a("input",{ref:r,type:"search","aria-label":"Search modules",placeholder:"Search by path or class",spellcheck:!1,value:e.search,onInput:p=>t.search(p.currentTarget.value),onKeyDown:l}),a("span",{role:"status",children:t.matches!==null&&_e(t.matches,"match","matches")}),t.matches===null&&a("kbd",{"aria-hidden":"true",children:"/"})]}),a(C,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>t.setAllOpen(!0)}),a(C,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>t.setAllOpen(!1)}),a("span",{class:"divider"}),a(C,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:e.fold,onClick:()=>o({fold:!e.fold})}),a(C,{label:"Group by class",icon:"group",shortcut:"g",isPressed:e.byClass,onClick:()=>o({byClass:!e.byClass})}),a("span",{class:"spacer"}),a(C,{label:"Export CSV",icon:"download",shortcut:"x",onClick:s}),a(C,{label:"Help",icon:"info",shortcut:"?",onClick:i})]})}var zo={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function Zt({columns:t,sort:e,onSort:o}){let r=e?.ascending?"ascending":"descending";return a("div",{role:"row",class:"row header","aria-rowindex":1,children:[zo,...t].map(({id:n,figure:s,title:i,definition:l})=>a("div",{role:"columnheader",class:`cell ${n}`,"aria-label":i,"aria-sort":e?.by===n?r:void 0,children:[a("button",{type:"button","aria-describedby":`define-${n}`,onClick:()=>o(s),children:[e?.by===n&&a(M,{name:"arrow"}),i]}),a("span",{role:"tooltip",id:`define-${n}`,children:l})]},n))})}var I=28;function to({row:t,index:e,columns:o,scale:r,query:n,model:s}){let{node:i}=t,l=i.children.length>0,p=_=>{_.stopPropagation(),l?_.altKey||_.shiftKey?s.setSubtreeOpen(t,!t.isOpen):s.setOpen(t,!t.isOpen):s.select(t)},d=i.reasons.forward&&i.reasons.forward===i.reasons.backward,u=d?o.filter(_=>_.id==="parameters"):o;return a("div",{role:"row",id:`row-${e}`,class:`row kind-${i.kind}${d?" never-ran":""}`,style:{top:`${e*I}px`,"--depth":t.level-1},"aria-rowindex":e+2,"aria-level":t.level,"aria-posinset":t.position,"aria-setsize":t.siblings,"aria-expanded":l?t.isOpen:void 0,"aria-selected":t===s.selected,onClick:()=>s.select(t),onDblClick:p,children:[a("div",{role:"gridcell",class:"cell name",title:S(i.path),children:[a("span",{class:"twisty",onClick:p,onDblClick:_=>_.stopPropagation(),children:l&&a(M,{name:"chevron"})}),a("span",{class:"label",children:a(eo,{text:i.label,query:n})}),i.className&&i.label.replace(/[_#]\d+(–\d+|, …)?$/,"")!==i.className&&a("span",{class:"class-name",children:a(eo,{text:i.className,query:n})}),i.count!==void 0&&a("span",{class:"count",children:["\xD7",i.count]})]}),d&&a("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-u.length,style:{gridColumn:`span ${o.length-u.length}`},children:i.reasons.forward}),u.map(_=>a(jo,{node:i,column:_,scale:r},_.id))]})}function jo({node:t,column:{id:e,figure:o},scale:r}){let n=t.figures[o],s=t.reasons[e];if(s||n===null)return a("div",{role:"gridcell",class:`cell reason ${e}`,children:s??(t.kind==="outside"?"":"unknown")});let i=t.kind==="outside"?n:0,l=e==="self"?r.self:r.phase;return a("div",{role:"gridcell",class:`cell ${e}`,children:e==="calls"?Ht(n):e==="parameters"?a(D,{amount:$t(n)}):e==="share"?a(T,{children:[a("span",{class:"percentage",children:Dt(n,r.step)}),a(be,{figures:t.figures,outsideUs:i,wholeUs:r.step})]}):a(T,{children:[a(D,{amount:G(n)}),e!=="total"&&n>0&&a("span",{class:"fill",style:{"--share":n/l}})]})})}function eo({text:t,query:e}){let o=S(t),r=[e,e.split(".").at(-1)].find(i=>i&&o.toLowerCase().includes(i));if(!r)return a(T,{children:o});let n=o.toLowerCase().lastIndexOf(r),s=n+r.length;return a(T,{children:[o.slice(0,n),a("mark",{children:o.slice(n,s)}),o.slice(s)]})}var oo=12,ro=64;function no({grid:t,model:e,view:o,columns:r,stepUs:n}){let{rows:s,selectedIndex:i}=e,[l,p]=U({first:0,count:0}),d=F(()=>Wo(e.roots,n),[e.roots,n]),u=()=>{let m=Math.floor(t.current.scrollTop/I),g=Math.floor((t.current.clientHeight-ro)/I);p(f=>f.first===m&&f.count===g?f:{first:m,count:g})};pe(()=>{let m=new ResizeObserver(u);return m.observe(t.current),()=>m.disconnect()},[]),pe(()=>{i<0&&(t.current.scrollTop=0)},[o.search,o.focus,o.byClass]),pe(()=>{let m=t.current;if(i>=0){let g=i*I,f=g+I+ro-m.clientHeight;m.scrollTop=Math.min(g,Math.max(f,m.scrollTop))}u()},[i,o.selected]);let _=Math.max(Math.min(l.first,s.length-l.count)-oo,0),h=Math.min(_+l.count+2*oo,s.length),c=Array.from({length:h-_},(m,g)=>_+g);i>=h&&c.push(i),i>=0&&i<_&&c.unshift(i);let b=m=>{if(m.target!==t.current||m.altKey||m.metaKey)return;let g=qo(e,Math.max(l.count-1,1))[m.key];g&&(m.preventDefault(),g())};return a("div",{ref:t,role:"treegrid",class:"grid",tabIndex:0,"aria-label":"Modules","aria-rowcount":s.length+2,"aria-activedescendant":i>=0?`row-${i}`:void 0,style:{"--columns":r.map(m=>`var(--${m.id}-width)`).join(" "),"--row-height":`${I}px`},onScroll:u,onKeyDown:b,children:[a(Zt,{columns:r,sort:o.sort,onSort:e.sortBy}),a("div",{role:"rowgroup",class:"body",style:{height:`${s.length*I}px`},children:c.map(m=>a(to,{row:s[m],query:o.search.trim().toLowerCase(),index:m,columns:r,scale:d,model:e},s[m].node.key))}),a("div",{role:"row",class:"row footer","aria-rowindex":s.length+2,children:[a("div",{role:"gridcell",class:"cell name",children:"Whole step"}),r.map(({id:m})=>a("div",{role:"gridcell",class:`cell ${m}`,children:[m==="total"&&a(D,{amount:G(n)}),m==="share"&&a("span",{class:"percentage",children:"100.0%"})]},m))]})]})}function qo(t,e){let{rows:o,selected:r,selectedIndex:n}=t,s=p=>t.select(o[Math.min(Math.max(p,0),o.length-1)]),i={ArrowDown:()=>s(n+1),ArrowUp:()=>s(n-1),PageDown:()=>s(n+e),PageUp:()=>s(n-e),Home:()=>s(0),End:()=>s(1/0)};if(!r)return{...i,ArrowRight:i.Home,ArrowLeft:i.Home};let l=r.node.children.length>0;return{...i,ArrowRight:()=>r.isOpen?i.ArrowDown():l&&t.setOpen(r,!0),ArrowLeft:()=>r.isOpen?t.setOpen(r,!1):t.select(r.parent)," ":()=>l&&t.setOpen(r,!r.isOpen),Enter:()=>t.canFocus(r.node)&&t.focus(r.node)}}function Wo(t,e){let o={step:e,phase:0,self:0};return K(t,({figures:r})=>{for(let n of E)o.phase=Math.max(o.phase,r[n]??0);o.self=Math.max(o.self,r.self??0)}),o}function so(t,e,o){let n=[["kind","path","class",...W.map(s=>s==="parameters"?s:s==="calls"?"calls_per_step":`${s}_${e}_us_per_step`),"share_percent","note"].join(",")];return K(t,s=>{if(s.kind==="outside"&&s.children.length)return;let{total:i}=s.figures,l=new Set(E.flatMap(d=>s.reasons[d]??[])),p=[s.kind,s.path,s.className,...W.map(d=>s.figures[d]),i===null||!o?null:100*i/o,[...l].join("; ")];n.push(p.map(Ko).join(","))}),n.join(`
`)+`
`}function Ko(t){if(t===null)return"";if(typeof t=="number")return String(Number(t.toFixed(3)));let e=S(t).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(e)?`"${e.replaceAll('"','""')}"`:e}var Be=/^(|.*\D)(\d+)$/s;function io(t){let e=Go(),o=(n,s)=>{let[i,l]=[Be.exec(n.label),Be.exec(s.label)];return!i||!l||i[1]!==l[1]||s.figures.parameters===null&&!s.children.length?!1:Number(l[2])===Number(i[2])+1&&e(n)===e(s)},r=(n,s)=>{let i=[];for(let l of n){let p=i.at(-1);p&&o(p.at(-1),l)?p.push(l):i.push([l])}return i.map(l=>{let p=l.length>1?Qo(l,s):l[0];return{...p,children:r(p.children,p)}})};return r(t)}function Go(){let t=new Map,e=new Map,o=r=>{if(!e.has(r)){let n=[r.className,r.figures.parameters,r.children.map(o)].join("|");t.has(n)||t.set(n,t.size),e.set(r,t.get(n))}return e.get(r)};return o}function Qo(t,e){let o=`${t[0].label}\u2013${Be.exec(t.at(-1).label)[2]}`;return{...ao(t,e?`${e.path}.${o}`:o),label:e&&/^\d/.test(o)?`${e.label}.${o}`:o}}function ao(t,e){let o=t[0],r=t.every(n=>n.label===o.label);return{key:e,kind:"fold",label:r?o.label:`${o.label}, \u2026`,path:e,className:o.className,count:t.length*(o.count??1),figures:H(t),reasons:fe(t),children:o.children.map((n,s)=>ao(t.map(i=>i.children[s]),`${e}.${n.label}`))}}function lo(t){let e=new Map,o=new Set,r=n=>{let s=n.className??"unknown class";e.has(s)||e.set(s,{all:[],outermost:[]});let i=e.get(s),l=!o.has(s);i.all.push(n),l&&i.outermost.push(n),o.add(s),n.children.forEach(r),l&&o.delete(s)};return t.forEach(r),[...e].map(([n,{all:s,outermost:i}])=>{let{self:l,calls:p}=H(s);return{key:`class:${n}`,kind:"class",label:n,path:n,className:null,count:s.reduce((d,u)=>d+(u.count??1),0),figures:{...H(i),self:l,calls:p},reasons:fe(i),children:s.map(d=>({...d,label:d.path,className:null,children:[]}))}})}function co(t,e){let o=e.toLowerCase(),r=new Set,n=0,s=l=>l.flatMap(p=>{let d=s(p.children),u=Xo(p,o);return u&&(n+=1),d.length?(r.add(p.key),[{...p,children:d}]):u?[p]:[]});return{nodes:s(t),ancestors:r,matches:n}}function Xo(t,e){let o=t.path.toLowerCase(),r=o.lastIndexOf(e);return r>=0&&r+e.length>o.length-t.label.length?!0:t.className?.toLowerCase().includes(e)??!1}function ye(t,e){if(!e)return t;let o=({figures:r})=>{let n=r[e.by];return n===null?Number.MAX_VALUE:e.ascending?n:-n};return t.map(r=>({...r,children:ye(r.children,e)})).sort((r,n)=>o(r)-o(n))}function uo(t,e){return e===null?null:t?.by!==e?{by:e,ascending:!1}:t.ascending?null:{by:e,ascending:!0}}function po(t,e,o){let r=o.fold?io(t):t,n=X(r,o.focus);n.length&&(r=n.slice(-1)),o.byClass&&(r=lo(r));let s=new Set([Fe,...o.byClass?[]:Le(r)]);r=ye(r,o.sort),!n.length&&e.children.length&&(r=[...r,...ye([e],o.sort)]);let i=o.search.trim();if(!i)return{roots:r,openByDefault:s,trail:n,matches:null};let{nodes:l,ancestors:p,matches:d}=co(r,i);return{roots:l,openByDefault:p,trail:n,matches:d}}function fo(t,e,o,r){let n=F(()=>gt(t,e),[t,e]),s=F(()=>bt(t,e),[t,e]),i=F(()=>po(n,s,o),[n,s,o.fold,o.focus,o.byClass,o.search,o.sort]),{roots:l,trail:p}=i,d=i.matches===null?"expansion":"searchExpansion",u=o[d],_=F(()=>kt(l,u,i.openByDefault),[i,u]),h=_.findIndex(f=>f.node.key===o.selected),c=_[h],b=(f,y)=>r({[d]:f,...y&&{selected:y.key}});P(()=>{let f=c?[]:X(l,o.selected).slice(0,-1);f.length&&b(me(u,f,!0))},[i]);let m=f=>f.key!==o.focus&&(f.kind==="module"||f.kind==="fold"),g=f=>r({focus:f?.key??"",search:"",expansion:f?me(o.expansion,[f],!0):o.expansion});return{...i,rows:_,selected:c,selectedIndex:h,outside:s,modelFigures:F(()=>H(n),[n]),select:f=>f&&r({selected:f.node.key}),setOpen:({node:f},y)=>b(me(u,[f],y),f),setSubtreeOpen:({node:f},y)=>b(vt(u,f,y),f),setAllOpen:f=>b(wt(f),f?void 0:X(l,o.selected)[0]),sortBy:f=>r({sort:uo(o.sort,f)}),search:f=>r({search:f,searchExpansion:xt}),canFocus:m,focus:g,focusOnParent:()=>g(p.at(-2))}}function mo({reply:t,clock:e,view:o,update:r}){let{tree:n}=t,s=fo(n,e,o,r),i=Kt(s.modelFigures),l=de(n,e),p=Q(null),d=Q(null),u=Q(null),_=()=>Yo(`modtime-${e}.csv`,so(s.roots,e,l)),h=()=>u.current?.showModal(),c=()=>{p.current?.focus(),s.selected||s.select(s.rows[0])},b={"/":()=>(d.current?.focus(),d.current?.select()),"?":h,"*":()=>s.selected&&s.setSubtreeOpen(s.selected,!0),"-":()=>s.selected&&s.setSubtreeOpen(s.selected,!1),e:()=>s.setAllOpen(!0),c:()=>s.setAllOpen(!1),g:()=>r({byClass:!o.byClass}),r:()=>r({fold:!o.fold}),d:()=>r({clock:e==="host"?"device":"host"}),x:_,Escape:()=>o.search?s.search(""):s.focus(void 0),Backspace:s.focusOnParent,ArrowDown:c,0:()=>s.sortBy(null),...Object.fromEntries(i.map((m,g)=>[g+1,()=>s.sortBy(m.figure)]))};return Rt(m=>{if(m.target.closest("input, select, dialog")||document.querySelector(":popover-open, dialog[open]")||m.defaultPrevented||m.ctrlKey||m.metaKey||m.altKey)return;let f=b[m.key];f&&(m.preventDefault(),f())}),a(T,{children:[a(Yt,{reply:t,clock:e,modules:s.modelFigures,outsideUs:s.outside.figures.total??0}),a(Qt,{notes:n.notes}),a(Jt,{model:s,view:o,update:r,searchBox:d,onLeaveSearch:()=>p.current?.focus(),onExport:_,onHelp:h}),a(Wt,{model:s}),a(no,{grid:p,model:s,view:o,columns:i,stepUs:l}),a(Xt,{model:s}),a(Gt,{dialog:u})]})}function Yo(t,e){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([e],{type:"text/csv;charset=utf-8"})),o.download=t,o.click(),URL.revokeObjectURL(o.href)}function _o({listing:t,recording:e,view:o,update:r,warning:n}){let{data:s,error:i,isLoading:l}=ge(async c=>({id:e.id,reply:await At(e.id,o.steps,c)}),[e.id,e.version,o.steps,!!n]),p=s?.id===e.id&&(!i||n)?s.reply:void 0,d=p?.tree.total.device_us!=null,u=d?o.clock??"device":"host",_=c=>r({recording:c.id,steps:""}),h=t.recordings.find(c=>c.id===t.default);return a("div",{class:"recording","aria-busy":l,children:[a("div",{class:"top-bar",children:[a(jt,{all:t.recordings,current:e,onChoose:_}),p&&a(qt,{all:p.steps,shown:p.tree.steps,onChoose:c=>r({steps:c})}),h&&h.written_ms>e.written_ms&&a("button",{type:"button",class:"link",onClick:()=>_(h),children:"Show newest"}),a("span",{class:"spacer warning",role:"status",children:n}),p&&a(Vt,{clock:u,hasDevice:d,onChoose:c=>r({clock:c})})]}),p?a(mo,{reply:p,clock:u,view:o,update:r}):i?a(ee,{title:"This recording cannot be shown",message:i,children:o.steps&&a(C,{label:"Show all steps",onClick:()=>r({steps:""})})}):a(he,{})]})}function ho(){let[t,e]=Et(),[o,r]=Nt(),{data:n,error:s}=ge(Ut,[o]);if(!n)return s?a(ee,{title:"The recordings cannot be listed",message:s,children:a(C,{label:"Try again",onClick:r})}):a(he,{});if(!n.recordings.length)return a(Bt,{folders:n.folders});let i=n.recordings.find(l=>l.id===(t.recording||n.default));return i?a(_o,{listing:n,recording:i,view:t,update:l=>e({recording:i.id,...l}),warning:s}):a(ee,{title:"This recording is not in the log directory",message:t.recording,children:a(C,{label:"Show newest",onClick:()=>e({recording:"",steps:""})})})}function Xs(){let t=document.createElement("style");t.textContent=[Mt,Pt,Lt,Ft].join(`
`),document.head.append(t),document.title="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),Tt(),nt(a(ho,{}),document.body.appendChild(document.createElement("main")))}export{Xs as render};
